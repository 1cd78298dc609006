create view storefront.stored_prices as
select p.*
from storefront.price_list as p
inner join iiko_import.applied_import as a on p.restaurant_id = a.restaurant_id
where p.applied_run_id is not distinct from a.run_id and (p.changes_at is null or p.changes_at > now());

comment on view storefront.stored_prices is
'The price lists that neither an import nor the clock has outdated.';
