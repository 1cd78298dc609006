create function catalog.keep_former_page_slug()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    insert into catalog.former_page_slug (kind, slug, id) values (tg_table_name, old.slug, old.id)
    on conflict (kind, slug) do update set id = excluded.id;
    return null;
end;
$$;

comment on function catalog.keep_former_page_slug is
'Keeps a slug leading to its category or plain page after a rename, unless another has it now.';

create trigger keep_former_page_slug after update of slug on catalog.category
for each row when (old.slug <> new.slug) execute function catalog.keep_former_page_slug();

create trigger keep_former_page_slug after update of slug on catalog.site_page
for each row when (old.slug <> new.slug) execute function catalog.keep_former_page_slug();
