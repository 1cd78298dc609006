create function catalog.live_modifier(wanted uuid)
returns setof iiko_import.modifier
language sql stable
begin atomic
    select * from iiko_import.modifier as m
    where m.modifier_id = wanted and m.state <> 'MISSING'
    order by m.restaurant_id
    limit 1;
end;

comment on function catalog.live_modifier is 'A modifier as the first restaurant that still has it does.';

grant execute on function catalog.live_modifier to vitrina_admin;
