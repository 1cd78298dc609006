create function iam.require_permissions(permissions text[])
returns void
language plpgsql stable
as $$
declare
    lacking text := (select string_agg(p, ', ') from unnest(permissions) p where not platform.may(p));
begin
    if lacking is not null then
        raise sqlstate 'PT403' using message = 'MORE_THAN_HELD',
            detail = format('That would reach permissions that you do not hold: %s.', lacking);
    end if;
end;
$$;

comment on function iam.require_permissions is 'Nobody grants, or takes charge of, more than they hold.';
