create function iam.link_holder(token text)
returns iam.working_user
language plpgsql stable
as $$
declare
    person iam.working_user;
begin
    select u.* into person
    from iam.live_link l join iam.working_user u on u.id = l.user_id
    where l.token_hash = platform.hash_token(btrim(token));
    if not found then
        perform platform.refuse(410, 'INVALID_LINK.dead', 'token');
    end if;
    return person;
end;
$$;

comment on function iam.link_holder is 'Whom an invitation or reset is for; or 410, if it does not work.';
