create function platform.has_long_number(value jsonb)
returns boolean
language plpgsql immutable
as $$
begin
    return exists (
        select from jsonb_path_query(value, 'strict $.** ? (@.type() == "number")') as x (n)
        where abs(x.n::numeric) > 1e40 or scale(x.n::numeric) > 40
    );
end;
$$;

comment on function platform.has_long_number is
'Ask before making text of a caller''s JSON: the 8 bytes of 1e130000 are spelled out as 130 KB.';

grant execute on function platform.has_long_number to vitrina_staff;
