import { PictureOutlined } from "@ant-design/icons";
import { useLocation, useNavigate } from "react-router-dom";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import type { Query } from "@/api/types";
import { DropZone, UploadButton } from "@/shared/media/DropZone";
import { useLibraryPage } from "@/shared/media/files";
import { FileTile } from "@/shared/media/FileTile";
import { useTexts as useSharedTexts } from "@/shared/media/texts";
import { UploadList, useFollowed } from "@/shared/media/UploadList";
import { upload, uploads } from "@/shared/media/uploads";
import { Blank, NothingFound } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { useFirstPageIfPast, usePaging } from "@/ui/ListTable";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import { MediaTabs } from "./MediaTabs";
import { useTexts } from "./texts";
import { useFolders } from "./values";

const SHOWN = {
  used: { uses: "neq.[]" },
  unused: { uses: "eq.[]" },
  refused: { state: "eq.REFUSED" },
} satisfies Record<string, Query>;

export default function LibraryPage() {
  const t = useTexts();
  const shared = useSharedTexts();
  const navigate = useNavigate();
  const { search } = useLocation();
  const mayWrite = useMe().may("catalog.write");
  const [url] = useUrlState();
  const { pager, range } = usePaging(36);
  const followed = useFollowed(uploads.useValue());
  const folders = useFolders();
  const shown = SHOWN[url.show as keyof typeof SHOWN];
  const listing = useLibraryPage(url.q, { kind: eq(url.kind), folder: eq(url.folder), ...shown, ...range });
  useFirstPageIfPast(listing);

  const nothing =
    url.q || url.kind || url.show || url.folder ? (
      <NothingFound />
    ) : (
      <Blank title={shared("empty")} text={mayWrite && shared("any")} icon={<PictureOutlined />} />
    );
  return (
    <DropZone onFiles={upload} disabled={!mayWrite}>
      <Page
        title={t("title")}
        lead={mayWrite && shared("any")}
        actions={mayWrite && <UploadButton isPrimary onFiles={upload} />}
      >
        <MediaTabs />
        <UploadList uploads={followed} />
        <div className="list">
          <div className="row">
            <SearchFilter label={shared("search")} />
            <SelectFilter
              name="kind"
              label={t("kind")}
              options={[
                { value: "image", label: t("images") },
                { value: "video", label: t("videos") },
              ]}
            />
            <SelectFilter name="show" label={t("show")} options={t.options(Object.keys(SHOWN))} />
            {!!(folders?.length || url.folder) && (
              <SelectFilter name="folder" label={t("folder")} options={folders} />
            )}
          </div>
          <Loaded query={listing}>
            {({ rows }) =>
              rows.length ? (
                <div className="file-tiles" aria-busy={listing.isPlaceholderData}>
                  {rows.map((file) => (
                    <FileTile
                      key={file.id}
                      file={file}
                      note={file.state === "READY" && <span>{t("places", { n: file.uses.length })}</span>}
                      onClick={() => navigate(`/media/${file.id}`, { state: search })}
                    />
                  ))}
                </div>
              ) : (
                nothing
              )
            }
          </Loaded>
          {pager(listing.data?.total)}
        </div>
      </Page>
    </DropZone>
  );
}
