create function catalog.finish_download(message_id bigint, fetched_address text, bytes bytea)
returns void
language plpgsql
as $$
declare
    owner_name text := (
        select coalesce(p.name, o.name) from catalog.drafted_picture d
        left join catalog.product p on p.id = d.product_id
        left join catalog.option o on o.id = d.option_id
        where (d.address, d.state) = (fetched_address, 'DOWNLOADING')
        order by d.id limit 1
    );
    received_id bigint;
begin
    if owner_name is not null then
        -- What a guest sees first is rendered first, and is all that publishing waits for.
        received_id := media.receive_upload(
            bytes, 'image', owner_name, catalog.picture_slots('product') || catalog.picture_slots('option')
        );
        update media.file f set folder = 'iiko'
        where f.id = received_id and f.created_at = now() and f.state = 'PENDING';
        update catalog.drafted_picture d set (state, file_id) = ('DOWNLOADED', received_id)
        where (d.address, d.state) = (fetched_address, 'DOWNLOADING');
    end if;
    perform catalog.end_download(message_id);
end;
$$;

comment on function catalog.finish_download is 'Hands a downloaded picture to the library, as an upload.';
