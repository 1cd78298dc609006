create function platform.read_slug(typed text)
returns text
language plpgsql stable
as $$
begin
    if platform.slugify(typed) is null then
        perform platform.invalid('slug', 'INVALID_VALUE.empty_slug');
    end if;
    return platform.slugify(typed);
end;
$$;

comment on function platform.read_slug is 'What a person typed for a slug, as a slug.';

grant execute on function platform.read_slug to vitrina_staff;
