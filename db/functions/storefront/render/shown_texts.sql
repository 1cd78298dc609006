create function storefront.shown_texts(curated jsonb, imported jsonb)
returns jsonb
language sql stable
return jsonb_build_object(
    'description', coalesce(curated ->> 'description', imported ->> 'description'),
    'composition', coalesce(curated ->> 'composition', imported ->> 'composition'),
    'intro', nullif(
        coalesce(curated ->> 'description', imported ->> 'composition'),
        coalesce(curated ->> 'composition', imported ->> 'composition')
    )
);

comment on function storefront.shown_texts is
'What a person wrote, or else iiko''s. "intro" is the description to print beside the composition: '
'it has no nutrition tail of iiko''s, and is null where it would only repeat the composition.';
