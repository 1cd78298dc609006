-- Every table that people edit is audited, including those added later, unless it is named here.
do $$
declare
    audited record;
begin
    for audited in
        select c.oid::regclass as target, keys.names as key_columns,
            array(
                select a.attname from pg_attribute a
                where a.attrelid = c.oid
                    and (a.atttypid = 'platform.secret'::regtype or a.attname like '%\_hash')
            ) as hidden_columns
        from pg_class c
        cross join lateral (
            select array_agg(a.attname order by array_position(k.conkey, a.attnum)) as names
            from pg_constraint k
            join pg_attribute a on a.attrelid = k.conrelid and a.attnum = any(k.conkey)
            where k.conrelid = c.oid and k.contype = 'p'
        ) keys
        where c.relkind = 'r' and c.relname not like 'drafted\_%'
            and c.oid <> all('{
                iam.login_failure, catalog.open_edit, catalog.product_revision,
                catalog.former_slug, catalog.variant_binding, catalog.incident_restaurant, catalog.baseline,
                catalog.pending_review, catalog.former_source, catalog.sold_price,
                catalog.checked_description, catalog.oddity_list, restaurant.former_slug,
                catalog.former_page_slug, catalog.exported_row
            }'::regclass[])
            and (c.relnamespace::regnamespace::text in ('franchise', 'restaurant', 'iam', 'catalog')
                or c.oid = any('{
                    platform.setting, platform.set_aside_message, media.file, media.preset, media.crop,
                    customer.document, customer.document_draft, pricing.fee_price, pricing.promotion,
                    pricing.code_batch, pricing.discount_choice, payment.receipt_setting,
                    ordering.restaurant_setting, launch.launch, launch.link, notification.chat,
                    notification.receiver
                }'::regclass[]))
    loop
        execute format(
            $sql$create trigger audit after %s on %s
            for each row when (platform.context('actor') is distinct from 'system')
            execute function platform.audit_row(%L, %L)$sql$,
            case when cardinality(audited.key_columns) > 1 then 'update'
                else 'insert or update or delete' end,
            audited.target, audited.key_columns, audited.hidden_columns
        );
        continue when cardinality(audited.key_columns) = 1;
        execute format(
            'create trigger audit_added after insert on %1$s referencing new table as changed
             for each statement execute function platform.audit_members(%2$L);
             create trigger audit_removed after delete on %1$s referencing old table as changed
             for each statement execute function platform.audit_members(%2$L)',
            audited.target, audited.key_columns[1]
        );
    end loop;
end;
$$;
