create function platform.read_slug(typed text)
returns text
language sql stable
as $$
    select platform.invalid('slug', 'INVALID_VALUE.empty_slug') where platform.slugify(typed) is null;
    select platform.slugify(typed);
$$;

comment on function platform.read_slug is 'What a person typed for a slug, as a slug.';

grant execute on function platform.read_slug to vitrina_staff;
