create function catalog.name_cell(cell catalog.sheet_cell)
returns text
language sql stable
return concat_ws(', ', (cell).sheet, case
    when (cell).line is not null then platform.say('SHEET.row', jsonb_build_object('line', (cell).line))
end, (cell).heading);

comment on function catalog.name_cell is 'Where a cell is: its sheet, its row and its column''s heading.';

grant execute on function catalog.name_cell to vitrina_admin;
