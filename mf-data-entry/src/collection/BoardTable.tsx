import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Board, BoardCell } from '@amc-portal/shared-sdk/contract';
import { Button, Checkbox, Flex, theme, Typography } from 'antd';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { ContactDialog } from '../sources/ContactFields';
import { useWording } from '../sources/useWording';
import { CellDialog, lookOf } from './CellDialog';
import { useTexts } from './texts';

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

interface BoardTableProps {
  country: string;
  year: number;
  rows: Board['rows'];
  chosen: number[];
  onChoose?: (ids: number[]) => void;
}

export function BoardTable({
  country,
  year,
  rows,
  chosen,
  onChoose,
}: BoardTableProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const wording = useWording();
  const canChange = useCan()('change_glassproductdata');
  const { token } = theme.useToken();
  const [open, setOpen] = useState<{ id: number; month?: number }>();
  const openRow = rows.find(({ source }) => source.id === open?.id);
  const openCell = openRow?.cells.find(({ month }) => month === open?.month);
  const close = (): void => setOpen(undefined);
  const shortMonth = new Intl.DateTimeFormat(format.language, {
    month: 'short',
    calendar: 'gregory',
    timeZone: 'UTC',
  });
  const looks: Record<BoardCell['state'] | 'part', [mark: string, background: string]> = {
    received: ['✓', '#dcf2e3'],
    nil: ['0', '#dcf2e3'],
    part: ['◐', '#fff1c2'],
    waiting: ['?', '#dcebff'],
    late: ['!', '#ffdcd9'],
    awaited: ['…', token.colorFillTertiary],
    inactive: ['–', 'transparent'],
  };
  const side: CSSProperties = {
    position: 'sticky',
    insetInlineStart: 0,
    zIndex: 1,
    minWidth: 130,
    maxWidth: 220,
    padding: 4,
    textAlign: 'start',
    overflowWrap: 'anywhere',
    background: token.colorBgContainer,
  };

  return (
    <div style={{ overflowX: 'auto', scrollPaddingInlineStart: 140 }}>
      <table aria-label={t('table', { year })} style={{ width: '100%', borderSpacing: 2 }}>
        <thead>
          <tr>
            <th scope="col" style={side}>
              {t('source')}
            </th>
            {MONTHS.map((month) => (
              <th key={month} scope="col">
                {shortMonth.format(Date.UTC(year, month - 1))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ source: { id, name: ownName, contact_email }, cells }) => {
            const name = wording.source(ownName);
            const reminded = cells
              .flatMap(({ reminded_at }) => reminded_at ?? [])
              .sort()
              .at(-1);
            return (
              <tr key={id}>
                <th scope="row" style={{ ...side, fontWeight: 'normal' }}>
                  <Flex vertical align="flex-start">
                    {onChoose ? (
                      <Checkbox
                        checked={chosen.includes(id)}
                        onChange={({ target }) =>
                          onChoose(
                            target.checked ? [...chosen, id] : chosen.filter((one) => one !== id),
                          )
                        }
                      >
                        <bdi>{name}</bdi>
                      </Checkbox>
                    ) : (
                      <bdi>{name}</bdi>
                    )}
                    {reminded && (
                      <Typography.Text type="secondary">
                        {t('remindedOn', { date: format.date(reminded) })}
                      </Typography.Text>
                    )}
                    {canChange && (
                      <Button
                        type="link"
                        size="small"
                        style={{ padding: 0 }}
                        onClick={() => setOpen({ id })}
                      >
                        {t(contact_email ? 'contact' : 'addContact')}
                      </Button>
                    )}
                  </Flex>
                </th>
                {cells.map((cell) => {
                  const { month } = cell;
                  const [mark, background] = looks[lookOf(cell)];
                  const state = t(`states.${lookOf(cell)}`);
                  return (
                    <td key={month} style={{ padding: 0 }}>
                      <Button
                        block
                        type="text"
                        aria-label={`${state}: ${name}, ${format.months([month], year)}`}
                        style={{
                          background,
                          flexDirection: 'column',
                          gap: 0,
                          height: 52,
                          padding: 4,
                          fontSize: 12,
                        }}
                        onClick={() => setOpen({ id, month })}
                      >
                        <b aria-hidden>{mark}</b>
                        <span>{state}</span>
                      </Button>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
      {openRow && openCell && (
        <CellDialog
          {...{ country, year }}
          source={openRow.source}
          cell={openCell}
          onClose={close}
        />
      )}
      {openRow && !openCell && <ContactDialog source={openRow.source} onClose={close} />}
    </div>
  );
}
