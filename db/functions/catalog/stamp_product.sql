create function catalog.stamp_product()
returns trigger
language plpgsql
as $$
begin
    new.version := old.version + 1;
    new.updated_at := now();
    if new.status = 'PUBLISHED' and old.status <> 'PUBLISHED' then
        new.published_at := now();
    end if;
    return new;
end;
$$;

comment on function catalog.stamp_product is 'Keeps a product''s version and dates true.';

create trigger stamp_product before update on catalog.product
for each row execute function catalog.stamp_product();
