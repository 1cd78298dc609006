create function catalog.guard_product()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    if tg_op = 'DELETE' then
        -- Only taking back its creation removes a product, and the history can bring it back.
        perform platform.refuse(409, 'NEVER_DELETED.archive_instead')
        where platform.context('is_applying_changes') is null;
        return old;
    elsif tg_op = 'INSERT' then
        new.version := coalesce(
            (select max(r.version) + 1 from catalog.product_revision r where r.product_id = new.id),
            new.version
        );
    end if;
    new.hours := catalog.read_hours(new.hours);
    if new.status = 'PUBLISHED' and old.status is distinct from 'PUBLISHED' then
        new.published_at := now();
    end if;
    if new.slug is distinct from old.slug then
        delete from catalog.former_slug f where f.slug = new.slug;
        insert into catalog.former_slug (slug, product_id) select old.slug, old.id where old.id is not null;
    end if;
    return new;
end;
$$;

comment on function catalog.guard_product is 'Keeps products, their former slugs and their dates.';

create trigger guard_product before insert or update or delete on catalog.product
for each row execute function catalog.guard_product();
