create function catalog.watch_descriptions()
returns trigger
language plpgsql
as $$
declare
    changed jsonb := to_jsonb(new);
begin
    if tg_table_name <> 'product' then
        perform catalog.start_watching_descriptions(v.id)
        from catalog.product_variant v join catalog.product p on p.id = v.product_id
        where v.id = coalesce(changed ->> 'variant_id', changed ->> 'id')::bigint
            and coalesce(p.composition, p.description) is not null;
        return null;
    end if;

    delete from catalog.checked_description c using catalog.product_variant v
    where v.product_id = new.id and c.variant_id = v.id
        and to_jsonb(old) @> '{"composition": null, "description": null}';
    perform catalog.start_watching_descriptions(v.id)
    from catalog.product_variant v where v.product_id = new.id;
    return null;
end;
$$;

comment on function catalog.watch_descriptions is
'Starts to watch iiko''s description when a person first writes a product''s text, or gives it another dish.';

create trigger watch_descriptions after update on catalog.product
for each row when (
    coalesce(new.composition, new.description) is not null
    and (coalesce(old.composition, old.description) is null or old.status <> new.status)
) execute function catalog.watch_descriptions();

create trigger watch_descriptions after insert or update of enabled on catalog.product_variant
for each row execute function catalog.watch_descriptions();

create trigger watch_descriptions after insert on catalog.variant_alias
for each row execute function catalog.watch_descriptions();
