import { useFormat } from '@amc-portal/shared-sdk';
import { matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Flex, Select } from 'antd';
import { useMemo, type ReactElement } from 'react';
import { useTexts } from './texts';

const EARLIEST_YEAR = 1990;

interface MonthRangeInputProps {
  /** Without it, the months of every year are offered. */
  year?: number;
  /** `2023-01/2023-09`. One end is empty while only the other is chosen. */
  value?: string;
  onChange?: (range: string | undefined) => void;
  id?: string;
  disabled?: boolean;
}

export function lacksAnEnd(range: string | undefined): boolean {
  return range?.split('/').includes('') ?? false;
}

/** The latest year comes first. No month lies ahead. */
function monthsToOffer(year: number | undefined): string[] {
  const today = new Date();
  const thisYear = today.getFullYear();
  const years = year
    ? [year]
    : Array.from({ length: thisYear - EARLIEST_YEAR + 1 }, (_, back) => thisYear - back);
  return years.flatMap((one) =>
    Array.from(
      { length: one === thisYear ? today.getMonth() + 1 : 12 },
      (_, index) => `${one}-${String(index + 1).padStart(2, '0')}`,
    ),
  );
}

export function MonthRangeInput(props: MonthRangeInputProps): ReactElement {
  const { year, value, onChange, id, disabled } = props;
  const t = useTexts();
  const format = useFormat();
  const [first = '', last = ''] = value?.split('/') ?? [];
  const months = useMemo(
    () => monthsToOffer(year).map((month) => ({ value: month, label: format.period(month) })),
    [year, format],
  );
  const change = (from: string, to: string): void =>
    onChange?.(from || to ? `${from}/${to >= from ? to : ''}` : undefined);
  const select = {
    allowClear: true,
    disabled,
    style: { flex: '1 1 140px', minWidth: 0 },
    popupMatchSelectWidth: 200,
    labelRender: ({ value: month }: { value: unknown }) => format.period(String(month)),
    showSearch: {
      filterOption: (search: string, month?: (typeof months)[number]) =>
        search.split(' ').every((word) => matchesSearch(`${month?.label} ${month?.value}`, word)),
    },
  };

  return (
    <Flex wrap gap={8} style={{ width: '100%' }}>
      <Select<string | undefined, (typeof months)[number]>
        {...select}
        id={id}
        aria-label={t('firstMonth')}
        placeholder={t('firstMonth')}
        value={first || undefined}
        options={months}
        onChange={(month = '') => change(month, last)}
      />
      <Select<string | undefined, (typeof months)[number]>
        {...select}
        aria-label={t('lastMonth')}
        placeholder={t('lastMonth')}
        value={last || undefined}
        options={
          first
            ? months
                .filter((month) => month.value >= first)
                .sort((a, b) => a.value.localeCompare(b.value))
            : months
        }
        onChange={(month = '') => change(first, month)}
      />
    </Flex>
  );
}
