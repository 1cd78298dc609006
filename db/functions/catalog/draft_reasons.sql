create function catalog.draft_reasons(product_ids bigint[])
returns table (product_id bigint, rule text, variant_id bigint, group_key text, message text)
language sql stable
as $$
    select * from catalog.cautions(product_ids) c where c.rule <> 'FREE_SIZE_OFF'
    union all
    select * from catalog.blockers(product_ids);
$$;

comment on function catalog.draft_reasons is
'Why these products stay drafts when a menu is published at once: cautions, and the checklist.';
