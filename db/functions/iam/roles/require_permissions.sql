create function iam.require_permissions(permissions text[])
returns void
language plpgsql stable
as $$
declare
    lacking text := (select string_agg(p, ', ') from unnest(permissions) p where not platform.may(p));
begin
    if lacking is not null then
        perform platform.refuse(
            403, 'MORE_THAN_HELD.permissions', null, jsonb_build_object('permissions', lacking)
        );
    end if;
end;
$$;

comment on function iam.require_permissions is 'Nobody grants, or takes charge of, more than they hold.';
