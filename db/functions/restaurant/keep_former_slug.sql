create function restaurant.keep_former_slug()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    -- Or one franchisee could take the guests who scan another's printed codes.
    perform platform.invalid('slug', 'FORMER_SLUG.other_franchisee')
    from restaurant.former_slug f
    join restaurant.restaurant r on r.id = f.restaurant_id
    join franchise.connection_owner o on o.connection_id = r.iiko_connection_id
    where f.slug = new.slug and platform.context('scope') not in ('all', o.franchisee_id::text);

    delete from restaurant.former_slug f where f.slug = new.slug;
    insert into restaurant.former_slug (slug, restaurant_id)
    select old.slug, old.id where old.slug <> new.slug;
    return null;
end;
$$;

comment on function restaurant.keep_former_slug is
'Keeps a slug leading to its restaurant after a rename, until another restaurant is given it.';

create trigger keep_former_slug after insert or update of slug on restaurant.restaurant
for each row execute function restaurant.keep_former_slug();
