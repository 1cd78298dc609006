create type catalog.sheet_cell as (
    sheet text, line integer, place integer, heading text, typed text, -- noqa: LT01
    key text, field text, value jsonb, problem text, is_ignored boolean
);

comment on type catalog.sheet_cell is
'An edited cell with its value, or a cell with a problem. One that is ignored does not stop the import.';
