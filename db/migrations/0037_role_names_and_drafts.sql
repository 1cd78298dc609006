-- What was set up for a draft restaurant goes with it when its iiko key turns out to be the wrong one.
alter table catalog.product_visibility
drop constraint product_visibility_restaurant_id_fkey,
add foreign key (restaurant_id) references restaurant.restaurant (id) on delete cascade;

alter table ordering.restaurant_setting
drop constraint restaurant_setting_restaurant_id_fkey,
add foreign key (restaurant_id) references restaurant.restaurant (id) on delete cascade;

create function iam.role_name_key(name text)
returns text
language sql immutable
return (
    -- The admin app has its own names for the built-in roles.
    select
        case plain
            when 'администратор' then 'administrator'
            when 'контент-менеджер' then 'content manager'
            when 'наблюдатель' then 'viewer'
            when 'franchise owner' then 'owner'
            when 'владелец франшизы' then 'owner'
            when 'restaurant manager' then 'manager'
            when 'управляющий' then 'manager'
            else plain
        end
    from translate(lower(btrim(regexp_replace(normalize(name, nfkc), '\s+', ' ', 'g'))), 'ё', 'е') as plain
);
comment on function iam.role_name_key is 'Equal for names that people would take for the same role.';

-- Of roles that share a name, a built-in one keeps it, or else the one with the most holders.
do $$
declare
    namesake record;
begin
    for namesake in
        select * from (
            select r.code, r.name, row_number() over (
                partition by iam.role_name_key(r.name)
                order by r.permissions is not null,
                    (select count(*) from iam.admin_user_role h where h.role_code = r.code) desc, r.code
            ) as place
            from iam.role r
        ) ranked
        where place > 1 order by place, code
    loop
        update iam.role set name = (
            select numbered
            from generate_series(2, (select count(*) + 1 from iam.role)) number,
                format('%s (%s)', left(namesake.name, 190), number) numbered
            where iam.role_name_key(numbered) not in (select iam.role_name_key(r.name) from iam.role r)
            order by number limit 1
        )
        where code = namesake.code;
    end loop;
end;
$$;

create unique index role_name_uniq on iam.role (iam.role_name_key(name));
