create function platform.open_spreadsheet(spreadsheet_id bigint, wanted_purpose text, may_wait boolean)
returns setof platform.spreadsheet
language plpgsql stable security definer
set search_path = ''
as $$
declare
    own platform.spreadsheet;
begin
    select * into own from platform.spreadsheet s
    where s.id = spreadsheet_id and s.purpose = wanted_purpose
        and s.user_id = platform.context('user_id')::bigint;
    if not found then
        perform platform.refuse(404, 'NOT_FOUND.spreadsheet', 'spreadsheet_id');
    elsif own.error is not null then
        perform platform.invalid(null, own.error ->> 'reason', own.error -> 'params');
    elsif own.is_converted then
        return next own;
    elsif not may_wait or own.created_at < now() - interval '3 minutes' then
        perform platform.refuse(409, 'FILE_NOT_READY.spreadsheet');
    end if;
end;
$$;

comment on function platform.open_spreadsheet is
'The caller''s own spreadsheet, or the reason why it was refused. Nothing while the worker is at it.';

grant execute on function platform.open_spreadsheet to vitrina_staff;
