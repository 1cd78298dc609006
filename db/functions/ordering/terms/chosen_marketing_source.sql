create view ordering.chosen_marketing_source as
select
    m.restaurant_id,
    m.id
from ordering.restaurant_setting as s
inner join iiko_import.marketing_source as m
    on (s.restaurant_id, s.marketing_source_id) = (m.restaurant_id, m.id);

comment on view ordering.chosen_marketing_source is
'The marketing source that a restaurant''s orders carry. A till would refuse one that iiko has dropped.';
