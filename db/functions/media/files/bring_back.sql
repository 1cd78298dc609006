create function media.bring_back(file_ids bigint[])
returns void
language plpgsql
as $$
declare
    kept media.removed_file;
begin
    for kept in delete from media.removed_file f where f.id = any(file_ids) returning f.* loop
        perform platform.set_reversible(false);
        insert into media.file overriding system value
        select * from jsonb_populate_record(null::media.file, kept.file);
        insert into media.rendition
        select r.* from jsonb_populate_recordset(null::media.rendition, kept.renditions) r
        where r.preset in (select p.name from media.preset p);
        insert into media.crop
        select c.* from jsonb_populate_recordset(null::media.crop, kept.crops) c
        where c.slot in (select p.name from media.preset p);
        perform platform.set_reversible(true);
        -- A preset may have changed in the meantime.
        perform media.queue_file(kept.id)
        where exists (select from media.missing_rendition m where m.file_id = kept.id);
    end loop;
end;
$$;

comment on function media.bring_back is 'Returns those of these files that were removed to the library.';
