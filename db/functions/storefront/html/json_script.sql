create function storefront.json_script(attributes text, document jsonb)
returns text
language sql immutable
return '<script ' || attributes || '>'
|| replace(replace(nullif(document, 'null')::text, '<', '\u003c'), '>', '\u003e') || '</script>';

comment on function storefront.json_script is 'JSON in a page, where no text in it can end the element.';
