create function catalog.picture_slots(use text)
returns text[]
language sql immutable
return case use
    when 'product' then '{thumb,card,detail}'
    when '1x1' then '{card}'
    when '2x2' then '{detail}'
    when '2x1' then '{wide}'
    when '1x2' then '{tall}'
    when 'full' then '{banner}'
    else array[use]
end::text[];

comment on function catalog.picture_slots is
'The presets that show a picture: of a product, category, option or badge, or of a grid item''s size.';

grant execute on function catalog.picture_slots to vitrina_admin;
