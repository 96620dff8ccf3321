import { ADMIN_EMAIL, ADMIN_PASSWORD } from '../support/administrator';

function fill(label: string | RegExp, text: string): void {
  cy.contains('label', label)
    .invoke('attr', 'for')
    .then((id) => cy.get(`[id="${id}"]`).type(text));
}

function signIn(password: string): void {
  cy.visit('/');
  fill(/^E-?mail$/, ADMIN_EMAIL);
  fill('Password', password);
  cy.contains('button', 'Sign in').click();
}

describe('the portal', () => {
  it('reports that it is healthy', () => {
    cy.request('/api/v1/health/').its('body.status').should('equal', 'ok');
  });

  it('keeps a visitor with a wrong password at the sign-in page', () => {
    cy.intercept('POST', '**/auth/user-login/').as('signIn');
    signIn('not the password');
    cy.wait('@signIn').its('response.statusCode').should('be.within', 400, 401);
    cy.location('pathname').should('include', '/auth/');
  });

  it('lets the administrator in', () => {
    signIn(ADMIN_PASSWORD);
    cy.location('pathname').should('not.include', '/auth/');
    cy.contains('Dashboard').should('be.visible');
  });
});
