create function catalog.publication_blockers(checked_product_id bigint)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(
        jsonb_strip_nulls(to_jsonb(b) - 'product_id')
            || jsonb_build_object('message', concat_ws(' ', b.message, failure.message))
        order by b.rule, b.variant_id
    ), '[]')
    from catalog.find_blockers(array[checked_product_id]) b
    left join (
        select platform.say('CHECKLIST.picture_not_copied', jsonb_build_object('cause', c.error)) as message
        from catalog.picture_copy c
        where c.product_id = checked_product_id and c.state = 'FAILED'
        order by c.id desc limit 1
    ) failure on b.rule = 'NO_MAIN_IMAGE';
$$;

comment on function catalog.publication_blockers is
'One product''s checklist, as a JSON list. A missing image says why iiko''s was not copied.';

grant execute on function catalog.publication_blockers to vitrina_admin;
