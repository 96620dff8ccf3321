import { useApiMutation } from '../../index';

const CALL = 'POST glass-data/population-create/';

export function useAddPopulation(): ReturnType<typeof useApiMutation<typeof CALL>> {
  return useApiMutation(CALL, { invalidates: 'figures', isSilent: true });
}
