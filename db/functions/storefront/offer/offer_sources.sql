create view storefront.offer_sources as
select
    a.restaurant_id,
    format(
        'import %s, stops %s, hidings %s',
        a.run_id,
        (
            select sum(hash_record_extended((s.item_id, s.size_id, s.balance), 0)) from iiko_import.stop as s
            where s.restaurant_id = a.restaurant_id
        ),
        (
            select sum(hash_record_extended((h.product_id, h.ends_at), 0)) from catalog.hiding as h
            where h.restaurant_id = a.restaurant_id and (h.ends_at is null or h.ends_at > now())
        )
    ) as digest
from iiko_import.applied_import as a;

comment on view storefront.offer_sources is
'Changes with all that a quote must follow at once, without waiting for the menu to be rebuilt.';
