create view api_storefront.documents as
select
    d.kind,
    d.version,
    d.published_at,
    d.version = max(d.version) over (partition by d.kind) as is_current,
    d.text
from customer.document as d
inner join customer.document_draft as k on d.kind = k.kind
order by k.position asc, d.version desc;

comment on view api_storefront.documents is
'Every published version of the offer, the privacy policy and the consent texts.';

grant select on api_storefront.documents to vitrina_anon;
