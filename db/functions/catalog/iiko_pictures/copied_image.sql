create view catalog.copied_image with (security_invoker) as
select
    i.id,
    i.product_id
from catalog.product_image as i
where i.role = 'MAIN' and exists (
    select 1 from catalog.drafted_picture as d
    where (d.product_id, d.file_id, d.state) = (i.product_id, i.media_id, 'COPIED')
);

comment on view catalog.copied_image is 'Products'' images that came from iiko, and not from a person.';

grant select on table catalog.copied_image to vitrina_admin;
