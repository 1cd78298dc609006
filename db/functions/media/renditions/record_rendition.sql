create function media.record_rendition(of_file bigint, made_preset text, made_recipe text, outputs jsonb)
returns void
language sql
as $$
    insert into media.rendition (file_id, preset, format, recipe, storage_key, width, height, size_bytes)
    select p.file_id, p.preset, o.format, p.recipe, o.key, p.width, p.height, o.size_bytes
    from media.planned_rendition p, jsonb_to_recordset(outputs) o (format text, key text, size_bytes bigint)
    where (p.file_id, p.preset, p.recipe) = (of_file, made_preset, made_recipe)
    on conflict (file_id, preset, format) do update
    set (recipe, storage_key, width, height, size_bytes)
        = (excluded.recipe, excluded.storage_key, excluded.width, excluded.height, excluded.size_bytes);
$$;

comment on function media.record_rendition is
'Puts a stored rendition in place of the old, if it is still wanted.';
