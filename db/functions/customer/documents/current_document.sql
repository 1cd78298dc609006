create view customer.current_document with (security_invoker) as
select
    d.id,
    d.kind,
    d.version,
    d.text,
    d.published_at
from customer.document as d
where not exists (
    select from customer.document as later
    where later.kind = d.kind and later.version > d.version
);

comment on view customer.current_document is 'The version in force of each document that is published.';

grant select on customer.current_document to vitrina_admin, vitrina_guest;
