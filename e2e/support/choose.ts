import type { Locator, Page } from '@playwright/test';

/** Picks an option of a searchable select. Its list opens outside the dialog that holds it. */
export async function choose(within: Page | Locator, label: string, option: string): Promise<void> {
  const select = within.getByRole('combobox', { name: label });
  await select.fill(option);
  const options = select.page().locator('.ant-select-dropdown:not(.ant-select-dropdown-hidden)');
  await options.getByTitle(option, { exact: true }).last().click();
}
