create view api_admin.legal_documents with (security_invoker) as
select
    d.kind,
    d.is_required,
    d.version,
    d.text,
    c.version as published_version,
    c.published_at,
    nullif(d.text, c.text) is not null as is_publishable
from customer.document_draft as d
left join customer.current_document as c on d.kind = c.kind
where platform.require('legal.write')
order by d.position;

comment on view api_admin.legal_documents is
'The draft of each legal document, and which version is in force. "version" is the draft''s own, for edits.';

grant select on api_admin.legal_documents to vitrina_admin;
