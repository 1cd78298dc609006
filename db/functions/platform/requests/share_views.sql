create procedure platform.share_views(variadic views regclass[])
language plpgsql
as $$
declare
    shared regclass;
begin
    foreach shared in array views loop
        execute format(
            'alter view %1$s set (security_invoker); grant select on %1$s to vitrina_staff', shared
        );
    end loop;
end;
$$;

comment on procedure platform.share_views is 'Lets staff read views, but only through row security.';
