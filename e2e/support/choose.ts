import { expect, type Locator, type Page } from '@playwright/test';

/** Picks an option of a searchable select. Its list opens outside the dialog that holds it. */
export async function choose(within: Page | Locator, label: string, option: string): Promise<void> {
  const select = within.getByRole('combobox', { name: label });
  await select.waitFor();
  // While a dialog opens, it moves under the pointer and then takes the focus.
  await expect(select.page().locator('.ant-modal[class*="ant-zoom-appear"]')).toHaveCount(0);
  await select.fill(option);
  const options = select.page().locator('.ant-select-dropdown:not(.ant-select-dropdown-hidden)');
  await options.getByTitle(option, { exact: true }).last().click();
}
