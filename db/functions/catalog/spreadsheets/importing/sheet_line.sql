create type catalog.sheet_line as (
    sheet text, line integer, key text, cells jsonb, headings text [], fields text [] -- noqa: LT01
);

comment on type catalog.sheet_line is 'A row of a file, with its ID and each column''s heading and field.';
