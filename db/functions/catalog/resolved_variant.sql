create view catalog.resolved_variant as
select distinct on (d.restaurant_id, s.variant_id)
    s.variant_id,
    d.*
from catalog.variant_source as s
inner join iiko_import.dish as d
    on (s.dish_id, platform.uuid_key(s.size_id)) = (d.dish_id, platform.uuid_key(d.size_id))
order by d.restaurant_id asc, s.variant_id asc, d.state <> 'OK' asc, s.alias_id desc nulls first;

comment on view catalog.resolved_variant is
'The dish that a variant is in a restaurant: OK before last-good, then the primary, then newer aliases.';
