create view iiko_import.modifier_fingerprint as
select
    imported_dish_id,
    sum(hash_record_extended((
        imported_modifier_id, group_id, position, min_quantity, max_quantity, default_quantity,
        free_quantity, group_name, group_position, group_min_quantity, group_max_quantity,
        group_free_quantity, is_hidden, state, problem_since, null_price_since, rejected_at,
        source_data ? 'splittable',
        id in (select f.occurrence_id from iiko_import.current_till_refusal as f) is true
    ), iiko_import.link_hash_seed(imported_modifier_id, group_id))) as fingerprint
from iiko_import.imported_dish_modifier
group by imported_dish_id;

comment on view iiko_import.modifier_fingerprint is
'For other modules: equal for dishes with equal occurrences, so that one can stand for all.';
