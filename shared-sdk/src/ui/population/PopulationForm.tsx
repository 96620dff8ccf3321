import { Button, Flex, Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { ApiFailure, describeFailure } from '../../index';
import { useSingleRun } from '../actions/useSingleRun';
import { useTexts } from '../texts';
import { useAddPopulation } from './api';
import { parsePopulation } from './parsePopulation';

type Typed = Partial<Record<string, string>>;

interface PopulationFormProps {
  country: string;
  years: number[];
  onSaved?: () => void;
}

/** Asks for a country's whole population in each of the years. A year may be left empty. */
export function PopulationForm({ country, years, onSaved }: PopulationFormProps): ReactElement {
  const t = useTexts();
  const [form] = Form.useForm<Typed>();
  const addPopulation = useAddPopulation();
  // After a failure, the years that were saved before it must not be sent again.
  const [savedYears, setSavedYears] = useState<number[]>([]);

  function showError(year: number | undefined, error: string): void {
    form.setFields([{ name: String(year), errors: [error] }]);
  }

  const save = useSingleRun(async (typed: Typed) => {
    const entries = years.flatMap((year) => {
      const population = parsePopulation(typed[year] ?? '');
      return population === null ? [] : { year, population };
    });
    if (entries.length === 0) return showError(years[0], t('population.noneGiven'));

    for (const entry of entries.filter(({ year }) => !savedYears.includes(year))) {
      try {
        await addPopulation.mutateAsync({ body: { country, ...entry } });
        setSavedYears((saved) => [...saved, entry.year]);
      } catch (error) {
        const atField = error instanceof ApiFailure ? error.errors?.population?.[0] : undefined;
        return showError(entry.year, atField ?? describeFailure(error));
      }
    }
    onSaved?.();
  });

  function validate(_: unknown, typed = ''): Promise<void> {
    const isValid = typed.trim() === '' || parsePopulation(typed) !== null;
    return isValid ? Promise.resolve() : Promise.reject(new Error(t('population.invalid')));
  }

  return (
    <Form name="population" form={form} layout="vertical" validateTrigger="onBlur" onFinish={save}>
      <Flex wrap gap="0 12px">
        {years.map((year) => (
          <Form.Item
            key={year}
            name={String(year)}
            label={t('population.label', { year })}
            rules={[{ validator: validate }]}
            style={{ width: 190 }}
          >
            <Input
              inputMode="numeric"
              autoComplete="off"
              suffix={t('population.unit')}
              disabled={savedYears.includes(year)}
            />
          </Form.Item>
        ))}
      </Flex>
      <Button type="primary" htmlType="submit" loading={addPopulation.isPending}>
        {t('population.save', { count: years.length })}
      </Button>
    </Form>
  );
}
