// The bundler would lift a static import to the top of the server, and every start would pay for it.
export const docx = await import('docx');
export const charts = await import('docx/charts');
