create type catalog.plan as (steps catalog.change [], conflicts catalog.conflict []);

comment on type catalog.plan is 'Changes fitted to the catalog as it stands. A step holds whole rows.';
