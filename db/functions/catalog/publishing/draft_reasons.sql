create function catalog.draft_reasons(product_ids bigint[])
returns table (product_id bigint, rule text, variant_id bigint, group_key text, message text)
language sql stable
as $$
    with caution as materialized (
        select * from catalog.find_cautions(product_ids) c where c.rule <> 'FREE_SIZE_OFF'
    )
    select * from caution
    union all
    -- A fee stays a draft with a photo or without, so none is asked for.
    select * from catalog.find_blockers(product_ids) b
    where b.rule <> 'NO_MAIN_IMAGE' or b.product_id not in (select c.product_id from caution c);
$$;

comment on function catalog.draft_reasons is
'Why these products stay drafts when a menu is published at once: cautions, and the checklist.';

grant execute on function catalog.draft_reasons to vitrina_admin;
