-- With row security on and no policy, a grant made by mistake still shows nothing.
do $$
declare
    each_table regclass;
begin
    for each_table in
        select c.oid from pg_class c
        where c.relkind = 'r' and c.relnamespace::regnamespace::text
            in (
                'platform', 'franchise', 'restaurant', 'iam', 'iiko_import', 'catalog', 'storefront',
                'notification', 'media'
            )
    loop
        execute 'alter table ' || each_table || ' enable row level security';
    end loop;
end;
$$;
