create function api_admin.upload_image(bytea)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select jsonb_build_object('id', media.receive_upload($1, 'image', media.uploaded_name()));
$$;

comment on function api_admin.upload_image is
'Takes a JPEG, PNG, WebP, AVIF or HEIC as the body, and an optional ?name=. Follow its id in "media".';

grant execute on function api_admin.upload_image to vitrina_admin;
