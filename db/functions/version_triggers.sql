-- Every row that staff edit at a version gets a new one with each change, whoever makes it.
do $$
declare
    versioned record;
begin
    for versioned in
        select c.oid::regclass as target, edited.columns
        from pg_class c
        join pg_attribute a on a.attrelid = c.oid and a.attname = 'version'
        -- Signing in, processing and delivery write to these too, and outdate nobody's form.
        left join (values
            ('iam.admin_user'::regclass, 'of version, full_name, is_active'),
            ('media.file', 'of version, original_name, alt, folder, focal_x, focal_y'),
            ('notification.receiver', 'of name, url, topics, enabled'),
            ('notification.chat', 'of language, topics')
        ) edited (target, columns) on edited.target = c.oid
        where c.relkind = 'r' and c.relname <> 'product_revision'
            and c.relnamespace::regnamespace::text in (
                'platform', 'franchise', 'media', 'restaurant', 'iam', 'catalog', 'ordering', 'notification',
                'payment', 'launch'
            )
    loop
        execute format(
            'create trigger bump_version before update %s on %s
             for each row execute function platform.bump_version()', versioned.columns, versioned.target
        );
    end loop;
end;
$$;

create trigger set_updated_at before update on catalog.product_variant
for each row execute function platform.set_updated_at();

create trigger bump_whole_version after insert or delete on iam.admin_user_role
for each row execute function platform.bump_whole_version('iam.admin_user', 'user_id');

create trigger bump_whole_version after insert or update or delete on media.crop
for each row execute function platform.bump_whole_version('media.file', 'file_id');

create trigger bump_whole_version after update of menu_api, price_category_id on franchise.iiko_connection
for each row execute function platform.bump_whole_version('franchise.legal_entity', 'legal_entity_id');

create trigger bump_version before update on pricing.promotion
for each row execute function platform.bump_version();
