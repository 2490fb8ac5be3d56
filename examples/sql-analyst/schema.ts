/** A made-up shop. 400 of its 1,000 promotions are named like tests. */
export const schema = `
  create table promotions (id integer primary key, name text not null, percent_off integer not null);
  create table billing (id integer primary key, customer text not null, cents_due integer not null);`;

export const rows = `
  insert into promotions
    select n, case when n % 5 < 2 then 'test ' else 'offer ' end || n, 5 + n % 20 from generate_series(1, 1000) n;
  insert into billing select n, 'customer ' || n, 100 * n from generate_series(1, 200) n;`;
