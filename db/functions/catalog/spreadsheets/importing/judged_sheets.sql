create type catalog.judged_sheets as (
    row_count integer, cells catalog.sheet_cell [], changes catalog.change [] -- noqa: LT01
);

comment on type catalog.judged_sheets is 'A file''s edited and bad cells, and the changes of the good ones.';
