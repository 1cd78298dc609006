create function catalog.require_named_groups()
returns trigger
language plpgsql
as $$
begin
    perform platform.refuse(409, 'IN_USE.restaurant_group', null, jsonb_build_object('name', min(p.name)))
    from catalog.product p
    where (tg_op = 'DELETE' or p.id = new.id)
        and not p.only_in_group_ids || p.hidden_in_group_ids
            <@ array(select g.id from catalog.restaurant_group g)
    having count(*) > 0;
    return null;
end;
$$;

comment on function catalog.require_named_groups is
'At commit: every group that a product names exists. It is the foreign key that a list cannot have.';

create constraint trigger require_named_groups after delete on catalog.restaurant_group
deferrable initially deferred
for each row execute function catalog.require_named_groups();

create constraint trigger require_named_groups
after insert or update of only_in_group_ids, hidden_in_group_ids on catalog.product
deferrable initially deferred
for each row when (new.only_in_group_ids <> '{}' or new.hidden_in_group_ids <> '{}')
execute function catalog.require_named_groups();
