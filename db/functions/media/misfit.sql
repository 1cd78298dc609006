create function media.misfit(checked_id bigint, slots text[], out error_code text, out error text)
language plpgsql stable
as $$
begin
    select f.error_code, f.error into error_code, error
    from media.file f where f.id = checked_id and f.error_code <> 'STORAGE_UNAVAILABLE';
    if not found then
        perform media.require_fit(checked_id, slots, null);
    end if;
exception when sqlstate 'PT422' then
    get stacked diagnostics error_code = message_text, error = pg_exception_detail;
end;
$$;

comment on function media.misfit is 'Why a file that has been read cannot fill these slots. Null if it can.';
