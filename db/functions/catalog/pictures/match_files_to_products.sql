create function catalog.match_files_to_products(paths text[], file_names text[], file_ids bigint[])
returns table (number integer, file_id bigint, product_ids bigint[], role text, rivals text[])
language sql stable
as $$
    -- A file that could not be uploaded has no id, and still holds its place.
    with claim as materialized (
        select given.number, given.path, given.file_id, named.product_ids, named.role, named.place,
            f.error_code is distinct from 'NOT_AN_IMAGE' as is_picture
        from unnest(paths, file_ids) with ordinality given (path, file_id, number)
        join catalog.read_picture_names(file_names) named on named.number = given.number
        left join media.file f on f.id = given.file_id
    )
    select c.number::integer, c.file_id, c.product_ids,
        case when c.place > min(c.place) over (partition by c.product_ids, c.role) then 'GALLERY'
            else c.role end,
        array(
            select rival.path from claim rival
            where (rival.product_ids, rival.role, rival.place) = (c.product_ids, c.role, c.place)
                and rival.is_picture and rival.file_id is distinct from c.file_id
            order by rival.number
        )
    from claim c
    order by c.place, c.number;
$$;

comment on function catalog.match_files_to_products is
'What each file of a folder asks to be, in the order to attach them, and which others ask for the same.';
